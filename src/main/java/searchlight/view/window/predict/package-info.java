/** The controls for asking what the search does next. */
package searchlight.view.window.predict;
