/** Small controls that know nothing of the application, and the differences between keyboards and pointers. */
package searchlight.view.window.control;
