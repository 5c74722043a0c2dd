/** A search's result and a value table, as lines of text and as JSON fields. */
package searchlight.cli.report;
