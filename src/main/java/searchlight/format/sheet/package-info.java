/** A rectangle of symbols, and deciding what they mean as a map. */
package searchlight.format.sheet;
