/** The folder of an exercise set, and the table in which a class hands in its answers. */
package searchlight.format.exercise;
