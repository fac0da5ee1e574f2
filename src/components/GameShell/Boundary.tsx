import { Component, type ReactNode } from 'react';

interface BoundaryProps {
  /** The children get another try when this changes. */
  resetKey: unknown;
  onError(cause: unknown): void;
  children: ReactNode;
}

interface BoundaryState {
  hasFailed: boolean;
  resetKey?: unknown;
}

/** Keeps an error in our rendering from unmounting the host's page. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { hasFailed: false };

  static getDerivedStateFromError(): BoundaryState {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps(
    { resetKey }: BoundaryProps,
    state: BoundaryState,
  ): BoundaryState {
    return { resetKey, hasFailed: state.hasFailed && resetKey === state.resetKey };
  }

  override componentDidCatch(cause: unknown): void {
    this.props.onError(cause);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
