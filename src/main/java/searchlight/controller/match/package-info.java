/** Matches a teacher's answer key in the background, and puts what was found into words. */
package searchlight.controller.match;
