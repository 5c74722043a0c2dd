/** Practice: a student or a class does the search, or works out values, one question after another. */
package searchlight.controller.practice;
