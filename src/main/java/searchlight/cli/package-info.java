/** The commands and their reports, which never start the window toolkit. */
package searchlight.cli;
