/** Finds the algorithms and conventions under which a search takes its states in a given order. */
package searchlight.model.match;
