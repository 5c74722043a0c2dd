/** The window's side of other courses' conventions: the panel that matches a teacher's answer key. */
package searchlight.view.window.course;
