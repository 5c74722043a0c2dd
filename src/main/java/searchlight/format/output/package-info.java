/** Finds the answer in what a program printed, and writes the problem that a program is given. */
package searchlight.format.output;
