package searchlight.view.window.shell;

/** The commands that one feature adds and another offers again, for example as a button. */
public enum CommandId {
    TYPE_ENDS
}
