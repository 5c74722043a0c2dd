/** Runs shown side by side. */
package searchlight.view.window.compare;
