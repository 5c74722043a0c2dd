/** The problems on which a program is tried, and the ways to make one smaller. */
package searchlight.model.trial;
