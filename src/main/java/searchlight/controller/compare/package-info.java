/** Several runs of one puzzle on one timeline. */
package searchlight.controller.compare;
