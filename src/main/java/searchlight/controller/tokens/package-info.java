/** What only a sensorless maze offers: comparing plans, and steering the tokens. */
package searchlight.controller.tokens;
