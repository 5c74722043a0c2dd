/** Small controls that know nothing of the application. */
package searchlight.view.window.control;
