/** A file's bytes, and its text as numbered lines. */
package searchlight.format.text;
