/** The entry point, which hands over to the window or to a command. */
package searchlight;
