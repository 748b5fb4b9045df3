import { Component, Suspense, type ReactNode } from 'react';
import { useEditor } from '../summary';

export const NOT_LOADED = 'That could not be loaded. Check the connection, then reload.';

interface BoundaryProps {
  readonly onError: () => void;
  readonly children: ReactNode;
}

class Boundary extends Component<BoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(): void {
    this.props.onError();
  }

  override render(): ReactNode {
    return !this.state.hasFailed && this.props.children;
  }
}

/** For a panel whose code is fetched when it opens. If that fails, the board carries on without it. */
export function OnDemand({ children }: { readonly children: ReactNode }): ReactNode {
  const { notices } = useEditor();
  return (
    <Boundary onError={() => notices.emit({ kind: 'error', text: NOT_LOADED })}>
      <Suspense>{children}</Suspense>
    </Boundary>
  );
}
