/** Settings as text, and the errors and wording that go with what users type. */
package searchlight.model.option;
