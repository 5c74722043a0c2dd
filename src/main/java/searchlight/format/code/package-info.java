/** Grids and graphs written in source code, which is read and never run. */
package searchlight.format.code;
