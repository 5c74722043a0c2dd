/** Evens out the differences between keyboards and pointers, before the window's parts see their events. */
package searchlight.view.window.input;
