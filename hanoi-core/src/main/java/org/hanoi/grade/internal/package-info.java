/** What the grader shares with the replay page. Not exported, and no part of the API. */
package org.hanoi.grade.internal;
