import { useEffect } from 'react';
import { warnOnce, type ReportProblem } from '../engine/problems.js';

/** Reports bad props after rendering, and only when they change. */
export function useComplaints(complaints: string[], report: ReportProblem = warnOnce): void {
  const message = complaints.join(' ');
  useEffect(() => {
    if (message) report('props', message);
  }, [message, report]);
}
