/** The commands and controls of practice. */
package searchlight.view.window.practice;
