/** The cube's own controls. */
package searchlight.view.window.cube;
