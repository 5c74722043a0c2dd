/** Reads a list of states however a student or a teacher has written it. */
package searchlight.model.answer;
