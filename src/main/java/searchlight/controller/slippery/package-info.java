/** The steps of a run on a slippery grid, with their sentences, pseudocode and backups. */
package searchlight.controller.slippery;
