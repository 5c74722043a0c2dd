/** Building a lesson and moving through it. */
package searchlight.controller.lesson;
