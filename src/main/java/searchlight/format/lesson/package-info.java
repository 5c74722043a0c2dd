/** Reading and writing Searchlight's own file format. */
package searchlight.format.lesson;
