/** The export commands and their progress. */
package searchlight.view.window.export;
