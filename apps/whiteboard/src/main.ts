import { mountApp } from '@warpboard/react';
import { workOffline } from './offline';

mountApp(document.getElementById('app')!);
// Plain HTTP has no service workers.
if (import.meta.env.PROD && 'serviceWorker' in navigator) workOffline();
