/**
 * Small helpers that know nothing of search: telling listeners of a change, and making a value only when it is needed.
 */
package searchlight.controller.support;
