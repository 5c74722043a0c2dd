/** Drawing pictures on a JavaFX canvas. */
package searchlight.view.window.canvas;
