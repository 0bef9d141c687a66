const BUILD = {"version":"3c732ca18c88","files":["app.webmanifest","assets/AnalysisPage-D-cjnPSX.js","assets/FromLink-yrj80-vk.js","assets/Games-DIBIGW1p.js","assets/Invite-3XutBC3Q.js","assets/Learn-Byqr5URA.js","assets/NeedsServer-CG2Ad3Ow.js","assets/OnlinePage-PSwPydMx.js","assets/Puzzles-BHz7MDM7.js","assets/ReviewPage-D0qCo_0-.js","assets/Rules-Buqa7863.js","assets/ShareLink-DpvIjxf2.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/api-DNOgGfhU.js","assets/awari-HmbnxJTB.ayon","assets/ayoayo-e7btmulj.ayon","assets/endodoi-BX01XjfF.ayon","assets/engine-JvHrBg_T.wasm","assets/engine-simd-B104WQyq.wasm","assets/index-C061u4PH.js","assets/jerin-Be5iEh7v.ayon","assets/kalah-Dm1Vk4pz.ayon","assets/layli-goobalay-CzabLzOt.ayon","assets/names-M9A6heLB.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/rules-CF6XzxeF.wasm","assets/server-D7YnRVha.js","assets/style-BhyarwnQ.css","assets/twos-and-threes-B2u7c6YC.ayon","assets/worker-Bq_878AZ.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
// Copies of the app under other paths of one host keep their own caches.
const prefix = `ayoayo ${self.registration.scope} `;
const cacheName = prefix + BUILD.version;
self.addEventListener("install", (event) => {
	const unused = new URL(self.location.href).searchParams.get("without");
	const requests = BUILD.files.filter((file) => !unused || !file.endsWith(unused)).map((file) => new Request(file === "index.html" ? "./" : file, { cache: "no-cache" }));
	event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});
async function takeOver() {
	const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
	await Promise.all(stale.map((name) => caches.delete(name)));
	await self.clients.claim();
}
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A new version waits until the player asks for it.
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
	const [address = ""] = event.request.url.split(/[?#]/);
	const file = address.replace(self.registration.scope, "") || "index.html";
	if (event.request.method === "GET" && BUILD.files.includes(file)) {
		const kept = caches.match(file === "index.html" ? "./" : file, {
			cacheName,
			ignoreVary: true
		});
		event.respondWith(kept.then((response) => response ?? fetch(event.request)));
	}
});

