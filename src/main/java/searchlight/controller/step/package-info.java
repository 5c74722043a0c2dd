/** One step of a run, worked out again and put into words and pseudocode. */
package searchlight.controller.step;
