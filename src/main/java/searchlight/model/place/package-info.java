/** The places of a map: its cells, points or vertices. */
package searchlight.model.place;
