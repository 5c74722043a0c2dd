/** The panels that say why a step happened. */
package searchlight.view.window.explain;
