/** Mazes and occupancy maps in image files. */
package searchlight.format.image;
