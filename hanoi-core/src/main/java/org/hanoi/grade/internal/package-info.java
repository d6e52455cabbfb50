/** What the rooms of the checker share with each other, the replay page and the command line. */
package org.hanoi.grade.internal;
