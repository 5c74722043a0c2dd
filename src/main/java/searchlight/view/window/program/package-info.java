/** The controls that judge a program's output, and test a program. */
package searchlight.view.window.program;
