import './results.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { useUi } from '../ui/context';
import type { HomeworkMessages } from './messages/en';

export function QrCode({ text }: { text: string }): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  const { data, size } = useMemo(() => encode(text, { ecc: 'L', border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.qrCode} shape-rendering="crispEdges">
      <path d={`M0 0h${size}v${size}H0z`} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
