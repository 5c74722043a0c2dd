/** The Moving AI Lab's benchmark maps and scenarios. */
package searchlight.format.movingai;
