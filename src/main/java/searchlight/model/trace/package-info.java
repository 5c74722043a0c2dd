/** The recording of a search, and a cursor over it. */
package searchlight.model.trace;
