/** A scene, which is a puzzle with how it is searched and shown, and a lesson of scenes. */
package searchlight.model.scene;
