/** The controls for building and presenting a lesson. */
package searchlight.view.window.lesson;
