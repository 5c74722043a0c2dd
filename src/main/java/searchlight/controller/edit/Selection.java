package searchlight.controller.edit;

import searchlight.controller.support.Signal;

/** What is hovered and what is selected, shared by the picture, the frontier and the tree. */
public final class Selection {
    private final Signal changed = new Signal();
    private Focus hovered = Focus.NONE;
    private Focus selected = Focus.NONE;

    public Signal changed() {
        return changed;
    }

    public Focus hovered() {
        return hovered;
    }

    public Focus selected() {
        return selected;
    }

    public void hover(Focus focus) {
        set(focus, selected);
    }

    public void select(Focus focus) {
        set(hovered, focus);
    }

    public void clear() {
        set(Focus.NONE, Focus.NONE);
    }

    /** Nodes are numbered within a phase, so they mean nothing in another. Places stay. */
    public void forgetNodes() {
        set(Focus.onPlace(hovered.place()), Focus.onPlace(selected.place()));
    }

    private void set(Focus newHovered, Focus newSelected) {
        if (!newHovered.equals(hovered) || !newSelected.equals(selected)) {
            hovered = newHovered;
            selected = newSelected;
            changed.fire();
        }
    }
}
