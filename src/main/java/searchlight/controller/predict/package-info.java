/** Questions that ask a student or a class what the search does next. */
package searchlight.controller.predict;
