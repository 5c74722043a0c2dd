/**
 * Reads a list of states however a student or a teacher has written it, and finds the algorithms and conventions under
 * which a search takes them in that order.
 */
package searchlight.model.answer;
