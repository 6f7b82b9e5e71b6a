import { renderSVG } from "uqr";

/** The most bytes that a QR code holds. */
const QR_CAPACITY = 2953;

/** An SVG image; none if the link is too long for one. */
export const qrCode = (address: string): string | undefined =>
  address.length > QR_CAPACITY ? undefined : renderSVG(address, { ecc: "L", border: 4, pixelSize: 1 });
