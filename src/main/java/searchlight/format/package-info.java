/** The way in for any file, which chooses its reader. */
package searchlight.format;
