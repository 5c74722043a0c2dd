/** Judges what a program printed, and runs one on many problems to find the smallest that it gets wrong. */
package searchlight.controller.program;
