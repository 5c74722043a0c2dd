/** Starting JavaFX, and putting the main window together from its features. */
package searchlight.view.window;
